package attempt

import (
	"errors"

	"sabreandbullet/rules/document"
	"sabreandbullet/rules/reason"
)

// MissionPrefix begins the code of a mission, which holds its whole file as a challenge's holds a letter.
const MissionPrefix = "mission."

var missionCodes = newEnvelope(MissionPrefix, func() error {
	return reason.Errorf("%w of %d characters and %d KB unpacked",
		document.ErrTooLarge, mostCharacters, mostUnpacked>>10)
}, reason.Errorf("the link is cut short: copy all of it, or ask for it again"))

// MissionCode packs a mission's file for a link.
func MissionCode(file []byte) (string, error) { return missionCodes.seal(file) }

// ReadMissionCode unpacks the file of the mission in a text, such as a link. It reports whether the text has such a
// code, whole or not.
func ReadMissionCode(text string) (file []byte, found bool, err error) {
	file, _, err = missionCodes.open(text)
	if errors.Is(err, ErrNoChallenge) {
		return nil, false, nil
	}
	return file, true, err
}
