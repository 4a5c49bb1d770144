package document

import "sabreandbullet/rules/reason"

// Write gives the file of a document that is a head and one value.
func Write[Head, Value any](head Head, value Value) ([]byte, error) {
	w := spares.Get().(*Writer)
	defer spares.Put(w)
	w.reset()
	if err := w.Add(value); err != nil {
		return nil, err
	}
	return w.File(head)
}

// Read reads what Write wrote into value. An error of check, which runs after that, means damage.
func Read[Value any](name string, data []byte, newest Format, value *Value, check func() error) error {
	lines, err := Open(name, data, newest, &Head{})
	if err != nil {
		return err
	}
	if found, err := lines.Next(value); err != nil {
		return err
	} else if !found {
		return lines.Damaged(reason.Errorf("only the first line is there"))
	}
	// Reading on to the end has the checksum checked.
	if _, err := lines.scan(); err != nil {
		return err
	}
	if err := check(); err != nil {
		return lines.Damaged(err)
	}
	return nil
}
