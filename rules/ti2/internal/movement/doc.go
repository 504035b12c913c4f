// Package movement judges the Movement Phase. A race's orders make one plan,
// which is checked as each arrives. At the deadline all plans are carried out
// together, each as far as it is still legal.
package movement
