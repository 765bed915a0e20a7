"""What makes a record of the model read-only and valid once built."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import partial
from types import MappingProxyType
from typing import Any, Self


@dataclass(frozen=True)
class Frozen:
    """A read-only record, which keeps read-only copies of the mappings that it is given."""

    def __post_init__(self) -> None:
        for each in fields(self):
            if isinstance(value := getattr(self, each.name), Mapping):
                object.__setattr__(self, each.name, _read_only(value))

    def __reduce__(self) -> tuple[Callable[[], Self], tuple[()]]:
        """Read-only mappings cannot be pickled or copied, so the record is built anew."""
        values = {each.name: _plain(getattr(self, each.name)) for each in fields(self)}
        return partial(type(self), **values), ()


def require(condition: object, message: str) -> None:
    if not condition:
        raise ValueError(message)


def _read_only(mapping: Mapping[Any, Any]) -> Mapping[Any, Any]:
    return MappingProxyType(
        {key: _read_only(value) if type(value) is dict else value for key, value in mapping.items()}
    )


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    return value
