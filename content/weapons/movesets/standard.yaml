moveset:
  standard:
    # Every weapon can do this, so it needs no script.
    description: Step into a foe to strike it.
