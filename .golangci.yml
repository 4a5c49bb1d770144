version: "2"

run:
  tests: true

linters:
  default: standard
  enable:
    - asasalint
    - bidichk
    - copyloopvar
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gocognit
    - intrange
    - makezero
    - nilerr
    - nolintlint
    - reassign
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    gocognit:
      min-complexity: 40
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
