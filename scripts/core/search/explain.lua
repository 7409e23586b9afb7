-- What the searching brains tell "Why did it do that?". A score is in hundredths of the whole strength of a side.
local explain = {}

---@param opening Opening
---@param gain number how much better the position is expected to get
---@param note string
function explain.score(opening, gain, note)
  pell.consider(type(opening) == "table" and opening or "its habit", 100 * gain, note)
end

---The longest look that a command has had, or else its glance.
---@param search Search
---@param glance Glance
local function explain_glance(search, glance)
  local reach = 0
  for each in pairs(glance.scores or {}) do
    reach = math.max(reach, each)
  end
  if reach > 0 then
    explain.score(glance.choice, glance.scores[reach] - search.worth, "after a long look")
  else
    explain.score(glance.choice, glance.gain, "by its next turn")
  end
end

---What the tactician has made of its ideas, and of its habit.
---@param search Search
---@param found Idea[]
---@param best Glance?
function explain.ideas(search, found, best)
  for _, idea in ipairs(found) do
    for place, glance in ipairs(idea.glances) do
      if place == 1 or glance.scores then
        explain_glance(search, glance)
      end
    end
  end
  if search.usual then
    explain_glance(search, search.usual)
  elseif not best then
    pell.consider("its habit", nil, "as no other action is worth a look now")
  end
end

return explain
