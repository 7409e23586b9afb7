name: A pupil against a stronger brute
ruleset: arts
map: |
  .........
  .H....a..
  .........
actors: {H: pupil, a: brute}
