// Package politics judges the Political Phase: agendas, ballots, what laws do as
// they pass, and deals between races. A deal is made whole or not at all.
package politics
