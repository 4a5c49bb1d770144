package assets

import "embed"

// Data holds the catalogues of machines and people, under data/, and the campaign.
//
//go:embed data campaign
var Data embed.FS
