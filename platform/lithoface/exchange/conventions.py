"""Words that readers, writers and the API must spell alike."""

# COCO's supercategory, labelme's flag and CVAT's attribute. It makes a polygon an object and not a domain.
NOT_GEOLOGY = "not geology"
# A line of labelmap.txt. Every later line is then a class, even one named "void" or "#2 vein".
EXACT_LABEL_MAP = "# Lithoface: value 0 is unlabelled, and each line is the next value"
# In a preview. It labels core and hand samples only, since the folders of faces are named for places and days.
FOLDERS_FORMAT = "folders"
