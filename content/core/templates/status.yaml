# A script inflicts it with `statuses.apply(target, "new_id", source)`.
format: 1
status:
  new_id:
    description: After {duration}, it takes {share} of all that it has lost meanwhile over again.
    script: statuses/new_id.lua
    duration: 3turns
    stacking: ignore
    params: {share: 50%}
    look: {glyph: "?", color: violet}
