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
        rules-reader:
          files: ["${base-path}/rules/reader/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules$
            - example.org/umpire/rules/internal/pattern
            - example.org/umpire/rules/lazy
            - example.org/umpire/rules/words
          deny:
            - {pkg: example.org/umpire, desc: the reader knows the contract and no game}
        rules-contract:
          files: ["${base-path}/rules/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/words
            - example.org/umpire/rules/yamlfile
          deny:
            - {pkg: example.org/umpire, desc: the contract lies below its reader and the games}
        rules-sheet:
          files: ["${base-path}/rules/sheet/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/lazy
            - example.org/umpire/rules/words
            - example.org/umpire/rules/yamlfile
          deny:
            - {pkg: example.org/umpire, desc: sheets know nothing of games}
        rules-yamlfile:
          files: ["${base-path}/rules/yamlfile/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/lazy
            - example.org/umpire/rules/words
          deny:
            - {pkg: example.org/umpire, desc: YAML files know nothing of games}
        rules-words:
          files: ["${base-path}/rules/words/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/lazy
          deny:
            - {pkg: example.org/umpire, desc: words is the lowest package}
        referee-deadline:
          files: ["${base-path}/internal/referee/deadline/*.go", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.org/umpire/internal/referee, desc: the referee imports only downwards}
        referee-txn:
          files: ["${base-path}/internal/referee/txn/*.go", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.org/umpire/internal/referee, desc: the referee imports only downwards}
        referee-ladder:
          files: ["${base-path}/internal/referee/ladder/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/internal/referee/txn
          deny:
            - {pkg: example.org/umpire/internal/referee, desc: the referee imports only downwards}
        referee-game:
          files: ["${base-path}/internal/referee/game/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/internal/referee/ladder
            - example.org/umpire/internal/referee/txn
            - example.org/umpire/internal/referee/deadline
          deny:
            - {pkg: example.org/umpire/internal/referee, desc: the referee imports only downwards}
        referee-orders:
          files: ["${base-path}/internal/referee/orders/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/internal/referee/game
            - example.org/umpire/internal/referee/ladder
            - example.org/umpire/internal/referee/txn
            - example.org/umpire/internal/referee/deadline
          deny:
            - {pkg: example.org/umpire/internal/referee, desc: the referee imports only downwards}
        referee-lobby:
          files: ["${base-path}/internal/referee/lobby/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/internal/referee/orders
            - example.org/umpire/internal/referee/game
            - example.org/umpire/internal/referee/ladder
            - example.org/umpire/internal/referee/txn
            - example.org/umpire/internal/referee/deadline
          deny:
            - {pkg: example.org/umpire/internal/referee, desc: the referee imports only downwards}
        referee-intake:
          files: ["${base-path}/internal/referee/intake/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/internal/referee/lobby
            - example.org/umpire/internal/referee/orders
            - example.org/umpire/internal/referee/game
            - example.org/umpire/internal/referee/ladder
            - example.org/umpire/internal/referee/txn
            - example.org/umpire/internal/referee/deadline
          deny:
            - {pkg: example.org/umpire/internal/referee, desc: the referee imports only downwards}
        referee-pages:
          files: ["${base-path}/internal/referee/pages/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/internal/referee/intake
            - example.org/umpire/internal/referee/lobby
            - example.org/umpire/internal/referee/orders
            - example.org/umpire/internal/referee/game
            - example.org/umpire/internal/referee/ladder
            - example.org/umpire/internal/referee/txn
            - example.org/umpire/internal/referee/deadline
          deny:
            - {pkg: example.org/umpire/internal/referee, desc: the referee imports only downwards}
        ti2-state:
          files: ["${base-path}/rules/ti2/internal/state/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/ti2/internal/find
            - example.org/umpire/rules/ti2/internal/atlas
            - example.org/umpire/rules/ti2/internal/box
            - example.org/umpire/rules/ti2/internal/draft
          deny:
            - {pkg: example.org/umpire/rules/ti2/internal, desc: the phases import only downwards}
        ti2-economy:
          files: ["${base-path}/rules/ti2/internal/economy/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/ti2/internal/state
            - example.org/umpire/rules/ti2/internal/find
            - example.org/umpire/rules/ti2/internal/atlas
            - example.org/umpire/rules/ti2/internal/box
            - example.org/umpire/rules/ti2/internal/draft
          deny:
            - {pkg: example.org/umpire/rules/ti2/internal, desc: the phases import only downwards}
        ti2-politics:
          files: ["${base-path}/rules/ti2/internal/politics/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/ti2/internal/economy
            - example.org/umpire/rules/ti2/internal/state
            - example.org/umpire/rules/ti2/internal/find
            - example.org/umpire/rules/ti2/internal/atlas
            - example.org/umpire/rules/ti2/internal/box
            - example.org/umpire/rules/ti2/internal/draft
          deny:
            - {pkg: example.org/umpire/rules/ti2/internal, desc: the phases import only downwards}
        ti2-movement:
          files: ["${base-path}/rules/ti2/internal/movement/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/ti2/internal/politics
            - example.org/umpire/rules/ti2/internal/economy
            - example.org/umpire/rules/ti2/internal/state
            - example.org/umpire/rules/ti2/internal/find
            - example.org/umpire/rules/ti2/internal/atlas
            - example.org/umpire/rules/ti2/internal/box
            - example.org/umpire/rules/ti2/internal/draft
          deny:
            - {pkg: example.org/umpire/rules/ti2/internal, desc: the phases import only downwards}
        ti2-combat:
          files: ["${base-path}/rules/ti2/internal/combat/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/ti2/internal/movement
            - example.org/umpire/rules/ti2/internal/politics
            - example.org/umpire/rules/ti2/internal/economy
            - example.org/umpire/rules/ti2/internal/state
            - example.org/umpire/rules/ti2/internal/find
            - example.org/umpire/rules/ti2/internal/atlas
            - example.org/umpire/rules/ti2/internal/box
            - example.org/umpire/rules/ti2/internal/draft
          deny:
            - {pkg: example.org/umpire/rules/ti2/internal, desc: the phases import only downwards}
        ti2-galaxy:
          files: ["${base-path}/rules/ti2/internal/galaxy/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/ti2/internal/combat
            - example.org/umpire/rules/ti2/internal/movement
            - example.org/umpire/rules/ti2/internal/politics
            - example.org/umpire/rules/ti2/internal/economy
            - example.org/umpire/rules/ti2/internal/state
            - example.org/umpire/rules/ti2/internal/find
            - example.org/umpire/rules/ti2/internal/atlas
            - example.org/umpire/rules/ti2/internal/box
            - example.org/umpire/rules/ti2/internal/draft
          deny:
            - {pkg: example.org/umpire/rules/ti2/internal, desc: the phases import only downwards}
        ti2-cards:
          files: ["${base-path}/rules/ti2/internal/cards/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/ti2/internal/galaxy
            - example.org/umpire/rules/ti2/internal/combat
            - example.org/umpire/rules/ti2/internal/movement
            - example.org/umpire/rules/ti2/internal/politics
            - example.org/umpire/rules/ti2/internal/economy
            - example.org/umpire/rules/ti2/internal/state
            - example.org/umpire/rules/ti2/internal/find
            - example.org/umpire/rules/ti2/internal/atlas
            - example.org/umpire/rules/ti2/internal/box
            - example.org/umpire/rules/ti2/internal/draft
          deny:
            - {pkg: example.org/umpire/rules/ti2/internal, desc: the phases import only downwards}
        ti2-report:
          files: ["${base-path}/rules/ti2/internal/report/*.go", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/ti2/internal/cards
            - example.org/umpire/rules/ti2/internal/galaxy
            - example.org/umpire/rules/ti2/internal/combat
            - example.org/umpire/rules/ti2/internal/movement
            - example.org/umpire/rules/ti2/internal/politics
            - example.org/umpire/rules/ti2/internal/economy
            - example.org/umpire/rules/ti2/internal/state
            - example.org/umpire/rules/ti2/internal/find
            - example.org/umpire/rules/ti2/internal/atlas
            - example.org/umpire/rules/ti2/internal/box
            - example.org/umpire/rules/ti2/internal/draft
          deny:
            - {pkg: example.org/umpire/rules/ti2/internal, desc: the phases import only downwards}
        ti2-top:
          files: ["${base-path}/rules/ti2/internal/moderator/*.go", "${base-path}/rules/ti2/internal/reference/*.go", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.org/umpire/rules/ti2/internal/moderator, desc: the phases import only downwards}
            - {pkg: example.org/umpire/rules/ti2/internal/vocabulary, desc: the phases import only downwards}
        the-core-names-no-game:
          files: ["${base-path}/internal/**", "!$test"]
          list-mode: lax
          allow:
            - example.org/umpire/rules/lazy
            - example.org/umpire/rules/phrase
            - example.org/umpire/rules/ranking
            - example.org/umpire/rules/reader
            - example.org/umpire/rules/sheet
            - example.org/umpire/rules/words
            - example.org/umpire/rules/yamlfile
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
