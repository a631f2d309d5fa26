class LearningError(Exception):
    """A failure that the user can put right. The message is one plain line that names the cause and the fix."""
