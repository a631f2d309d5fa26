"""The U-Net, which gives each pixel a lithological domain."""
