# Hydra catches a job's exception, prints it without its own frames, and exits.
rules:
  - id: hydra.job-failed
    source: facebookresearch/hydra hydra/_internal/utils.py
    literal: Error executing job with overrides
    role: ignore
    fatal: true
    priority: 60
    samples:
      - "Error executing job with overrides: ['trainer.devices=2']"

  - id: hydra.exited
    source: facebookresearch/hydra hydra/_internal/utils.py
    literal: Set the environment variable HYDRA_FULL_ERROR=1
    role: echo
    priority: 5
    samples:
      - 'Set the environment variable HYDRA_FULL_ERROR=1 for a complete stack trace.'

  - id: hydra.target-not-found
    source: facebookresearch/hydra hydra/_internal/instantiate/_instantiate2.py
    literal: Error locating target
    match: 'Error locating target ''(?<target>[\w.]{1,100})'
    role: symptom
    priority: 12
    causes: {setup.package: 55, program.exception: 40}
    summary: Hydra could not import {target}. Its package is missing or fails to load, or the name is mistyped.
    actions:
      - text: Have Hydra show the import's own error.
        command: HYDRA_FULL_ERROR=1 COMMAND
    samples: ["Error locating target 'pyro.nn.Dense', set env var HYDRA_FULL_ERROR=1 to see chained exception."]

  - id: hydra.override-malformed
    source: facebookresearch/hydra hydra/core/override_parser/overrides_parser.py
    literal: advanced/override_grammar/basic
    role: error
    fatal: true
    causes: {program.exception: 92}
    summary: Hydra could not parse one of the overrides on its command line.
    detail: The line before the one shown says where.
    actions:
      - text: Quote a value that has spaces, commas, brackets or "=" twice, as in 'name="a, b"'.
    samples:
      - 'See https://hydra.cc/docs/1.2/advanced/override_grammar/basic for details'
