"""What is in a photo but is not geology: one module for each class of object."""
