package store

import (
	"cmp"
	"context"
	"database/sql"
	"sync"
)

// A pool is some connections, and the statements prepared on them.
type pool struct {
	db         *sql.DB
	statements sync.Map // query to *sql.Stmt
}

func openPool(source string, connections int) (*pool, error) {
	db, err := sql.Open("sqlite3", source)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &pool{db: db}, nil
}

func (p *pool) close() error {
	if p == nil {
		return nil
	}
	return p.db.Close()
}

func (p *pool) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := p.statements.Load(query); ok {
		statement, _ := known.(*sql.Stmt)
		return statement, nil
	}
	statement, err := p.db.PrepareContext(ctx, query)
	if err == nil {
		p.statements.Store(query, statement)
	}
	return statement, err
}

// exec returns how many rows a statement touched.
func (p *pool) exec(ctx context.Context, query string, args ...any) (int64, error) {
	statement, err := p.prepare(ctx, query)
	if err != nil {
		return 0, err
	}
	result, err := statement.ExecContext(ctx, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// command runs statements until one fails.
func (p *pool) command(ctx context.Context, statements ...string) error {
	for _, statement := range statements {
		if _, err := p.exec(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

// limited ends a query that is run often. SQLite compiles a statement afresh for
// each value of a bare parameter that might change its plan: here, or as "+?"
// avoids, beside a partial index.
const limited = ` LIMIT CAST(? AS INTEGER)`

// scanner reads one row into its arguments.
type scanner func(dest ...any) error

// all returns every row of a query.
func all[T any](ctx context.Context, s *Store, read func(scanner, *T) error, query string, args ...any) (found []T, err error) {
	if err := cmp.Or(ctx.Err(), s.pass(BeforeRead)); err != nil {
		return nil, failure(err)
	}
	// The driver starts a goroutine for each row of a query that can be cancelled.
	ctx = context.WithoutCancel(ctx)
	statement, err := s.reader.prepare(ctx, query)
	if err != nil {
		return nil, failure(err)
	}
	rows, err := statement.QueryContext(ctx, args...)
	if err != nil {
		return nil, failure(err)
	}
	defer rows.Close()
	for rows.Next() {
		found = append(found, *new(T))
		if err := read(rows.Scan, &found[len(found)-1]); err != nil {
			return nil, failure(err)
		}
	}
	if err := rows.Err(); err != nil {
		return nil, failure(err)
	}
	return found, nil
}

// one returns the first row of a query, or ErrNotFound.
func one[T any](ctx context.Context, s *Store, read func(scanner, *T) error, query string, args ...any) (T, error) {
	found, err := all(ctx, s, read, query, args...)
	if err == nil && len(found) > 0 {
		return found[0], nil
	} else if err == nil {
		err = ErrNotFound
	}
	var none T
	return none, err
}

// column reads a row of one value.
func column[T any](scan scanner, value *T) error { return scan(value) }
