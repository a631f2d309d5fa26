"""How far the model speaks. Importing this loads nothing heavy."""

# Ahead of a face and behind it: one round, so that the model is unbroken where every second face is mapped.
REACH = 4.0
# Beyond the edges of its mapped area.
MARGIN = 1.0
# Surfaces this near to a face's mapped area count as observed.
OBSERVED = 0.25
# Faces further apart than this know nothing of each other.
LONGEST_LINK = 12.0
