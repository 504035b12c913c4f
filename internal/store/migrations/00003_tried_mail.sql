-- +goose Up

-- Lets an idle sender notice "outbox retry" without reading the queue.
CREATE INDEX outbox_tried ON outbox (id) WHERE attempts > 0;
