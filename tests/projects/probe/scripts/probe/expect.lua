local expect = {}

function expect.equal(found, wanted)
  if found ~= wanted then
    error(("expected %s, found %s"):format(wanted, found), 2)
  end
end

---Compares a list with its items written out.
function expect.list(found, wanted)
  local words = {}
  for index, item in ipairs(found) do
    words[index] = tostring(item):gsub("[%[%] ]", "")
  end
  if table.concat(words, " ") ~= wanted then
    error(("expected %s, found %s"):format(wanted, table.concat(words, " ")), 2)
  end
end

function expect.failure(part, run, ...)
  local ok, message = pcall(run, ...)
  if ok or not message:find(part, 1, true) then
    error(("expected an error with `%s`, found %s"):format(part, ok and "none" or message), 2)
  end
end

return expect
