return {
  on_dying = function(_, hurt)
    hurt:cancel("it will not die")
  end,
}
