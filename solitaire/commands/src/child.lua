-- A relative of another game. Whatever it does not set, it inherits.
--   parlour play solitaire {id}     plays it
--   parlour solitaire check {id}    tests it
return variant {
  name = "{name}",
  rules = "", -- say here what differs; players see the parent's rules after it
  extends = "{parent}",

  -- Set only what differs, as in:
  -- cells = { count = 1 },
}
