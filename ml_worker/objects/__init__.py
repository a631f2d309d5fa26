"""The YOLO detector, which finds what is not geology."""
