return variant {
  name = "Perseverance",
  wikipedia = "Perseverance (solitaire)",
  rules = [[
    As Cruel, but a run that is built down in suit moves as one, and you may redeal only twice.
  ]],
  extends = "cruel",
  stock = { redeals = 2 },
  tableau = { move = runs },
}
