# The Java virtual machine.
rules:
  - id: java.exception
    source: openjdk/jdk
    literal: 'Exception in thread "'
    match: 'Exception in thread "[^"]+" [\w.$]+'
    unless: '(?i)cuda|\bgpu'
    role: symptom
    priority: 7
    causes: {program.exception: 45}
    samples:
      - 'Exception in thread "reader" java.lang.NullPointerException'

  - id: java.main-thread-died
    source: openjdk/jdk
    literal: 'Exception in thread "main"'
    match: 'Exception in thread "main" (?<thrown>[\w.$]+.{0,120})'
    unless: '(?i)cuda|\bgpu'
    role: symptom
    priority: 8
    fatal: true
    causes: {program.exception: 72}
    facts: {exception: '{thrown}'}
    samples:
      - 'Exception in thread "main" java.lang.NullPointerException'

  - id: java.out-of-memory
    source: openjdk/jdk, dotnet/runtime, nodejs/node
    literal: [Java heap space, GC overhead limit exceeded, insufficient memory for the Java Runtime,
              System.OutOfMemoryException, JavaScript heap out of memory]
    unless: '(?i)cuda|\bgpu'
    role: error
    priority: 10
    causes: {memory.host: 92}
    samples:
      - 'java.lang.OutOfMemoryError: Java heap space'

  - id: java.native-crash
    source: openjdk/jdk
    literal: A fatal error has been detected by the Java Runtime
    role: echo
    priority: 5
    samples:
      - '# A fatal error has been detected by the Java Runtime Environment:'
