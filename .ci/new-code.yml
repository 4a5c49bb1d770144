# What code written since the release keeps to, on top of ../.golangci.yml.
version: "2"

run:
  relative-path-mode: gomod

linters:
  default: none
  enable:
    - gocognit
    - lll
  settings:
    gocognit:
      min-complexity: 25
    lll:
      line-length: 120
      tab-width: 1

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
  uniq-by-line: false

output:
  show-stats: false
  formats:
    text:
      print-issued-lines: false
      colors: false
