package document

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"

	"sabreandbullet/rules/reason"
)

// ReadFile reads a file on disk, but no more of it than shows that it is over the limit.
func ReadFile(path string) ([]byte, error) { return ReadInto(new(bytes.Buffer), path) }

// ReadInto is ReadFile with a buffer that is used again.
func ReadInto(room *bytes.Buffer, path string) ([]byte, error) {
	return read(room, path, func() (fs.File, error) { return os.Open(path) })
}

// ReadFrom is ReadFile for a file that is opened some other way. The name is for errors.
func ReadFrom(name string, open func() (fs.File, error)) ([]byte, error) {
	return read(new(bytes.Buffer), name, open)
}

func read(room *bytes.Buffer, name string, open func() (fs.File, error)) (data []byte, err error) {
	file, err := open()
	if err == nil {
		data, err = readAll(room, file)
		err = errors.Join(err, file.Close())
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, reason.Errorf("%s: cannot be read: %w", name, err)
	}
	return data, nil
}

// readAll makes room for the whole file at once, since every save reads the one before.
func readAll(data *bytes.Buffer, file fs.File) ([]byte, error) {
	data.Reset()
	if info, err := file.Stat(); err == nil {
		data.Grow(int(min(max(info.Size(), 0), MaxBytes)) + bytes.MinRead)
	}
	_, err := data.ReadFrom(io.LimitReader(file, MaxBytes+1))
	return data.Bytes(), err
}
