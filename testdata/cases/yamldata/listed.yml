- version: 2.10
  date: 2024-04-02
  changes:
    - description: Count cups in the log
      type: enhancement
      link: https://github.com/example/kettle/pull/30
    - description: The spout is on the left
      type: breaking-change
    - handle: it is cooler now
- version: soon
  docs: https://example.org/kettle/manual
  changes:
    - action: Fixed
      details: [A drip, A rattle]
