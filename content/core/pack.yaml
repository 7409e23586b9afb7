format: 1
pack:
  core:
    description: Actors, movement, equipment and the attack pipeline that the other packs build on.
