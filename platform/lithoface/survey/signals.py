from django.dispatch import Signal

# Sent inside the transaction, with the `face` and its new `placement`, which is None when it has left the grid.
# The face's earlier placements are its versions before that one. One survey may move many faces.
frame_changed = Signal()
