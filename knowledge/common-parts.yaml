# Parts of expressions that many rules share. A rule writes one as (?&name).
parts:
  # What NCCL prints before each message.
  nccl_header: '(?<host>[\w.-]+):(?<pid>\d+):\d+ \[(?<gpu>\d+)\]'
  # A PCI address without its function.
  pci_device: '[0-9a-fA-F]{4,8}:[0-9a-fA-F]{2}:[0-9a-fA-F]{2}'
  # A line of a program, as a traceback or a question quotes it.
  source_code: '^(?:\d+:? |-*> ?\d+ )?(?:\} ?)?(?:(?:else )?if ?\(|(?:el)?if \S+ (?:[=!]=|in|is) |case [\w:.]+ ?:|return [^ ]+;?$|except\b|raise |# ?define |// |/\* )'
  # Not zero, not part of a version or a position, and with no unit.
  status_number: '(?<code>[1-9]\d{0,3})(?:\b|(?=at |in ))(?![.,:/-]\d|%| ?(?i:[kmgt]i?b|bytes|times|of|ms|sec\w*)\b)'
  # The words between a call and its status number.
  failed_with: '(?:(?:has )?failed|failure|returned|returns|error|err)(?:[ ,.:!(]{1,3}(?:with|an?|returned|error|err|return|status|result|code|value|ret|rc|res)){0,4}'
  # An exception, a log level or a phrase by which any program says that it failed.
  failing: '\b[A-Z]\w*(?:Error|Exception)(?:: |\([''"])|\bException: |\b(?:ERROR|FATAL|CRITICAL|SEVERE)\b|\[(?:E|error|critical|fatal)\]|(?:^|[\]:] ?)(?:[Ff]atal )?(?:[Ee]rror|[Ff]atal|panic)(?::|!| -) |\bwhat\(\): |\bCheck failed: |OP_REQUIRES failed |\bfailed because |level=(?:error|fatal)|^(?=.*?(?i:cuda|gpu|nvidia|cudnn|cublas|cufft|nccl|nvrtc|vram))(?:│ |[\w.-]+(?:\(\))?: )?(?i:failed to|unable to|could ?not|couldn''t|can ?not|can''t) |^F\d{4} \d|\d: F \S+\] |\bpanicked at |\[\w+ Error\]|^Error in cu|OutOfDeviceMemory|OUT_OF_DEVICE_MEMORY|\bibv_\S+ failed|\b[Ee]rror occurr?ed\b|^(?=.*?(?i:cuda|gpu|nvidia|cudnn|cublas|cufft|nccl|nvrtc|vram|device memory)).*?\b(?:[Ff]aile?d|FAILED)\b|\bAssertion .{1,200} failed|\b\w*ASSERT\w*(?:\(.{1,200}\) failed|: )'
  # The program goes on, or somebody is only talking about the error.
  not_fatal: '(?&source_code)|\bWARN(?:ING)?\b|\bINFO\b|\bDEBUG\b|[Ww]arning|^[WI]\d{4} \d|\d: [WI] \S+\] |\[[WI]\]|level=(?:warn|info|debug)|(?i:fall(?:ing|s)?[ -]?back|retrying|trying (?:again|the next)|skipping|ignor(?:ing|ed?)\b|disabling|will (?:be )?(?:use|run|continue|disable)|using (?:the )?CPU)|printf|print\(|logger\.|std::c(?:err|out)|\?$'
  # The same, for a message that may itself end in a question or name a class of warnings.
  passed_over: '(?&source_code)|\b(?:WARN(?:ING)?|INFO|DEBUG|[Ww]arning)\b(?!'')|[a-z]Warning: |^[WI]\d{4} \d|\d: [WI] \S+\] |\[[WI]\]|level=(?:warn|info|debug)|(?i:\b(?:fall(?:ing|s) back|retrying|will retry|skipping|ignoring)\b)|print\(|logger\.\w+\('
  # As a first branch, passes over the rest of a sentence about what is required or what works elsewhere.
  skip_advice: '\b(?i:requir|recommend|minimum|at least|supports\b|supported\b|such as|e\.g\.|please|deprecat|removed in|upgrade to|work(?:s|ed)\b)(?:(?!\bbut\b|[.;] ).)*+(*SKIP)(*F)'
  # Also after a count, as in "2xRTX 3080".
  word_start: '(?<![a-z/])|(?<=\dx)'
  no_requirement: '(?!\.?\d| or (?:newer|later|higher|above|greater)| and (?:newer|later|above|up)| (?:is|are) (?:required|needed))'
  version_is: '(?:[ _]version)?(?: \([^)]{0,40}\))?(?: is)?[*`:=| -]*'
  # What a script calls its main command when it echoes that one's status.
  whole_job: '(?i:job|training|python3?|script|program|run|final|srun|mpirun|torchrun)'
