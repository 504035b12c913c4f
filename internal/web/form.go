package web

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"

	"example.org/umpire/internal/referee/pages"
)

// takeForm previews orders or, if they are as previewed, files them. Whatever
// goes wrong, the answer holds what was typed.
func (s *Site) takeForm(w http.ResponseWriter, r *http.Request) error {
	v := newSeatView(r)
	v.Draft = s.readDraft(r)
	var err error
	switch {
	case v.Draft.cut:
		err = s.tooLarge()
	case v.Draft.lapsed:
		err = errLapsed
	case v.Draft.back:
		v.Draft.Seen = ""
		if err = s.showSeat(w, r, v); err == nil {
			return nil
		}
	case v.Draft.filed && v.Draft.previewed():
		var receipt pages.ReceiptLink
		if receipt, err = s.referee.File(r.Context(), v.Token, v.Draft.Form); err == nil {
			v.Token = receipt.Token
			seeOther(w, v.At("receipts", receipt.Key))
			return nil
		}
	default:
		err = s.preview(r, v)
	}
	return s.showDraft(w, r, v, err)
}

const errLapsed pages.FormError = "A file that came with this form is no longer at hand, as files wait only an hour to be filed. Choose it again."

func (s *Site) tooLarge() pages.FormError {
	limits := s.cfg.Limits
	return pages.FormError(fmt.Sprintf("The form was too large, or did not arrive whole. Orders may be up to %d KB, with a player's file up to %d KB, "+
		"or the moderator's %d files up to %d MB in all. What did arrive of your text is below.", limits.Text>>10, limits.Scenario>>10, mostFiles, limits.Mail>>20))
}

// showDraft gives a form back unfiled, with whatever went wrong with it.
func (s *Site) showDraft(w http.ResponseWriter, r *http.Request, v *seatView, err error) error {
	if errors.Is(err, pages.ErrNoPage) {
		return err
	}
	status := http.StatusOK
	if refused, ok := errors.AsType[pages.FormError](err); ok {
		status, v.Trouble = http.StatusUnprocessableEntity, "Nothing was filed. "+refused.Error()
		if v.Draft.filed && !v.Draft.cut && !v.Draft.lapsed {
			_ = s.preview(r, v) // if that is refused too, it is for the same reason
		}
	} else if err != nil {
		s.logFailure(r, err)
		status, v.Trouble = http.StatusServiceUnavailable, "Umpire could not deal with the form just now. Send it again as it is: it will count only once."
	}
	if v.BlankForm, err = s.private.BlankForm(r.Context(), v.Token); errors.Is(err, pages.ErrNoPage) {
		return err
	}
	s.uploads.keep(v.Token, v.Draft.Files)
	v.Current = v.Current || err != nil // with the store down, let them try
	s.show(w, r, status, "seat-preview", "Not filed yet", v)
	return nil
}

// preview puts a draft's receipt in view, and makes the draft one that can be filed.
func (s *Site) preview(r *http.Request, v *seatView) error {
	if v.Draft.filed && !v.Draft.previewed() {
		v.News = "You changed the orders after the last preview, so here is a new one."
	}
	v.Draft.Seen = ""
	preview, err := s.referee.Preview(r.Context(), v.Token, v.Draft.Form)
	if err != nil {
		return err
	}
	v.Preview = &preview
	if !preview.Void && !preview.Check {
		v.Draft.Seen, v.Draft.Nonce = v.Draft.Digest(), rand.Text()
	}
	return nil
}

func (s *Site) receipt(w http.ResponseWriter, r *http.Request) error {
	v := newSeatView(r)
	filed, err := s.private.FormReceipt(r.Context(), pages.ReceiptLink{Token: v.Token, Key: r.PathValue("key")})
	if err != nil {
		return err
	}
	if filed.BlankForm != nil {
		v.BlankForm = *filed.BlankForm
	}
	v.Filed, v.Draft.Text = filed, filed.Refused
	s.show(w, r, http.StatusOK, "seat-receipt", "Receipt", v)
	return nil
}
