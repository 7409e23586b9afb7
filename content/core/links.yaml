kind:
  link:
    description: One end of a way between two cells, which paths and brains follow. It stays where it is made.
    yields: true
    fields:
      to: {type: cell, description: 'Where it leads. Without one, it leads to each other link of the same name.'}
      one_way: {type: boolean, default: false, description: There is no way back from its `to`.}
    defaults:
      script: rules/link.lua

link:
  portal:
    description: Stand on it, and step through to its other end.
    look: {glyph: O, color: violet}
  stairs:
    description: Stand on them, and climb to their other end.
    look: {glyph: "<", color: white}

ability:
  use_link:
    name: Go through
    description: Step through the portal, stair or ladder underfoot.
    tags: [basic, unwatched]
    script: actions/use_link.lua
    action: {takes: optional cell, key: Comma}
