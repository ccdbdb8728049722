# The Rust runtime.
rules:
  - id: rust.panic
    source: rust-lang/rust
    literal: panicked at
    match: 'thread ''[^'']*''(?: \(\d+\))? panicked at'
    role: symptom
    priority: 5
    causes: {program.exception: 35}
    samples:
      - 'thread ''main'' panicked at src/main.rs:41:10:'

  - id: rust.panic-reason
    source: rust-lang/rust library/core
    literal: ['index out of bounds: the len', 'unwrap()` on a']
    after: 'thread ''main''(?: \(\d+\))? panicked at'
    within: 1
    match: '^(?<reason>.{1,140})'
    unless: '(?i)cuda|\bgpu'
    role: symptom
    priority: 7
    fatal: true
    causes: {program.exception: 72}
    facts: {exception: '{reason}'}
    samples:
      - "thread 'main' panicked at src/main.rs:41:10:\nindex out of bounds: the len is 1 but the index is 3"
      - "thread 'main' (52) panicked at src/main.rs:41:10:\ncalled `Option::unwrap()` on a `None` value"

  - id: rust.allocation-failed
    source: rust-lang/rust
    literal: memory allocation of
    match: 'memory allocation of \d+ bytes failed'
    role: error
    priority: 10
    causes: {memory.host: 93}
    samples:
      - 'memory allocation of 34359738368 bytes failed'
