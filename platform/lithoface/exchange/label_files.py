"""Parses a file that may hold labels, within limits that keep a hostile one from filling the memory."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError

import yaml
from defusedxml import DefusedXmlException, ElementTree

from lithoface.common.errors import Refusal, TooLarge
from lithoface.common.messages import translatable
from lithoface.common.text import decoded

MAX_BYTES = 2**30
MAX_TEXT_BYTES = 32 * 2**20
MAX_YAML_BYTES = 2**17
MAX_YAML_DEPTH = 20
# Parsed, a number takes about 30 bytes, and a list, a record or an XML element 100 or more.
MAX_VALUES = 50_000_000
MAX_GROUPS = 10_000_000


class LabelFile:
    """Each property is empty for a file of another type."""

    def __init__(self, path: Path) -> None:
        self.path, self.suffix = path, path.suffix.lower()

    @cached_property
    def json(self) -> Any:
        if self.suffix != ".json":
            return None
        data = self._bytes(MAX_BYTES)
        _check_counts(data.count(b","), sum(map(data.count, b"[{:")))
        try:
            return json.loads(data)
        except UnicodeDecodeError as error:
            raise Refusal(translatable("It is not UTF-8 text. Save it again as UTF-8.")) from error
        except (ValueError, RecursionError) as error:
            raise Refusal(translatable("It is not valid JSON: %(cause)s.") % {"cause": error}) from error

    @cached_property
    def xml(self) -> Element:
        if self.suffix != ".xml":
            return Element("")
        data = self._bytes(MAX_BYTES)
        _check_counts(data.count(b","), sum(map(data.count, b"<=")))
        try:
            return ElementTree.fromstring(data, forbid_dtd=True)
        except DefusedXmlException as error:
            raise Refusal(translatable("It declares a DOCTYPE or XML entities, which are never read.")) from error
        except (ParseError, ValueError, LookupError) as error:
            raise Refusal(translatable("It is not valid XML: %(cause)s.") % {"cause": error}) from error

    @cached_property
    def yaml(self) -> Any:
        """Texts, lists and mappings only. Tags mean nothing, and a class named `no` stays so."""
        if self.suffix not in (".yaml", ".yml"):
            return None
        text, depth = self._text(MAX_YAML_BYTES), 0
        try:
            for event in yaml.parse(text, yaml.BaseLoader):
                depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
                if isinstance(event, yaml.AliasEvent) or depth > MAX_YAML_DEPTH:
                    raise Refusal(translatable("It has YAML aliases or deep nesting, which are never read."))
            return yaml.load(text, yaml.BaseLoader)
        except yaml.YAMLError as error:
            raise Refusal(translatable("It is not valid YAML: %(cause)s.") % {"cause": error}) from error

    @cached_property
    def lines(self) -> list[str]:
        """Of a file of any type, each without the spaces round it."""
        return [line.strip() for line in self._text(MAX_TEXT_BYTES).splitlines()]

    def _text(self, limit: int) -> str:
        if (text := decoded(self._bytes(limit))) is None:
            raise Refusal(translatable("It is not a text file."))
        return text

    def _bytes(self, limit: int) -> bytes:
        if self.path.stat().st_size > limit:
            raise TooLarge(translatable("It is larger than %(size)s MB.") % {"size": f"{limit / 2**20:g}"})
        return self.path.read_bytes()


def _check_counts(values: int, groups: int) -> None:
    if values > MAX_VALUES or groups > MAX_GROUPS:
        text = translatable("It holds more than %(values)s values or %(groups)s lists and fields. Split it.")
        raise TooLarge(text % {"values": f"{MAX_VALUES:,}", "groups": f"{MAX_GROUPS:,}"})
