//go:build servers

package main

import (
	"testing"
)

func TestAnOldReceiptSaysSoAndADraftComesBack(t *testing.T) {
	e := openEvening(t, "fullthrust")
	e.file("Red", "Resolute: MD4")
	first := ask[string](e.browser, "location.href")
	e.sees("Filed "+ask[string](e.browser, `document.querySelector(".lead time").innerText`), "your orders are on file")

	e.press("Back to your page")
	e.write("Resolute: MD2")
	e.press("Preview the receipt")
	e.write("Resolute: MD1")
	e.press("Back to your page")
	e.sees("Latest report", "What you wrote before")
	e.holds("Resolute: MD1")
	e.press("Preview the receipt")
	e.press("File these orders")

	e.open(first)
	e.sees("out of date", "MD1")
	e.misses("MD4", "your orders are on file")
	e.shoot("outdated")
}

func TestThePlayerWhoClosesAStepGoesOn(t *testing.T) {
	e := openEvening(t, "fullthrust")
	e.file("Red", "PASS")
	e.file("Blue", "PASS")
	old := e.links["Blue"]
	e.sees("Turn 1 is closed.")
	e.shoot("closed")
	e.press("Go on to Turn 2")
	e.sees("Your orders for Turn 2 are awaited")
	e.write("Kirov: MD2")
	e.press("Preview the receipt")
	e.press("File these orders")
	e.sees("your orders are on file")

	e.open(old)
	e.sees("Mail me a fresh link")
	e.misses("Write orders")
}
