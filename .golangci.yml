version: "2"

run:
  build-tags: [manual, release, servers]

linters:
  default: standard
  enable:
    - asciicheck
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exhaustive
    - forbidigo
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - godox
    - gosec
    - intrange
    - mirror
    - modernize
    - nilerr
    - nolintlint
    - reassign
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    depguard:
      rules:
        rules-are-pure:
          files: ["${base-path}/rules/**", "!$test", "!**/rules/internal/suite/**"]
          deny:
            - {pkg: example.org/umpire/internal, desc: games know nothing of the referee}
            - {pkg: os, desc: games read no disk and no environment}
            - {pkg: io/ioutil, desc: games read no disk}
            - {pkg: syscall, desc: games ask nothing of the system}
            - {pkg: net, desc: games use no network}
            - {pkg: log, desc: games speak through documents}
            - {pkg: math/rand, desc: games roll only the dice that they are handed}
            - {pkg: crypto/rand, desc: games roll only the dice that they are handed}
            - {pkg: hash/maphash, desc: its seeds are random}
        the-core-names-no-game:
          files: ["${base-path}/internal/**", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/phrase
            - example.org/umpire/rules/ranking
          deny:
            - {pkg: example.org/umpire/rules/, desc: only cmd/internal/systems lists the rule systems}
    exhaustive:
      default-signifies-exhaustive: true
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker|Local|LoadLocation)$
          msg: games take the time from Env
        - pattern: ^(fmt\.Print(f|ln)?|print|println)$
          msg: games speak through documents
    gocognit:
      min-complexity: 30
    gocritic:
      disabled-checks: [argOrder] # Contains("aeiou", letter) is meant
    gosec:
      excludes:
        - G104 # errcheck's job
        - G115 # counts of ships and hexes are far from overflow
        - G304 # the operator names the files to read
        - G703 # the same, by another analysis
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: blank-imports
        - name: context-as-argument
        - name: context-keys-type
        - name: dot-imports
        - name: early-return
        - name: error-naming
        - name: error-return
        - name: errorf
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: superfluous-else
        - name: time-naming
        - name: unreachable-code
        - name: var-declaration
        - name: var-naming
    staticcheck:
      # ST1005 wants errors in lower case, but many here are sentences for players.
      checks: [all, -ST1005, -QF1008]

  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], path-except: ^rules/}
      - {linters: [forbidigo, gosec, gocognit, unparam], path: _test\.go$}

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [example.org/umpire]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
