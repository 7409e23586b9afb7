ruleset: calls
map: |
  Z...#
  .....
  .....
actors:
  Z: call
