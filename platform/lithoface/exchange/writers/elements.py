from xml.etree.ElementTree import Element, SubElement


def add_texts(parent: Element, **texts: object) -> Element:
    """Gives an XML element a child for each text."""
    for tag, text in texts.items():
        SubElement(parent, tag).text = str(text)
    return parent
