"""Immutable building blocks: a hashable mapping, a quick record, and caches that live on them."""

import sys
from abc import ABCMeta
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import get_annotations
from typing import Any, NoReturn, ParamSpec, TypeVar, cast, dataclass_transform, get_args

from msgspec import NODEFAULT, Struct, StructMeta
from msgspec.structs import replace

K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T")
P = ParamSpec("P")

evolve = replace
"""`dataclasses.replace` for a `Frozen`, at a tenth of the cost. What was cached stays behind."""
_set_item, _pop_item = dict.__setitem__, dict.pop


class FrozenMap(dict[K, V]):
    """A mapping that keeps its order, can be hashed and is stored as a JSON object."""

    __slots__ = ("_hash",)
    _hash: int

    def __hash__(self) -> int:  # type: ignore[override]
        try:
            return self._hash
        except AttributeError:
            self._hash = hash(frozenset(self.items()))
            return self._hash

    def __repr__(self) -> str:
        return f"FrozenMap({dict(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        # A string's hash differs between processes, so the cached one must not travel.
        return FrozenMap, (dict(self),)

    def put(self, key: K, value: V) -> "FrozenMap[K, V]":
        changed = FrozenMap(self)
        _set_item(changed, key, value)
        return changed

    def without(self, key: K) -> "FrozenMap[K, V]":
        changed = FrozenMap(self)
        _pop_item(changed, key, None)
        return changed

    def _refuse(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise TypeError("A FrozenMap cannot be changed: use put or without.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        key, value = get_args(source)
        plain = handler.generate_schema(dict[key, value])  # type: ignore[valid-type]
        return core_schema.no_info_after_validator_function(
            cls,
            plain,
            serialization=core_schema.plain_serializer_function_ser_schema(
                dict, return_schema=plain
            ),
        )


class _DescribedAsDataclass(StructMeta):
    """So that `dataclasses.replace` and `fields` take a `Frozen`, as their types promise."""

    def __init__(cls: Any, *arguments: Any, **options: Any) -> None:
        names, given = cls.__struct_fields__, cls.__struct_defaults__
        defaults = dict(zip(reversed(names), reversed(given), strict=False))
        types = {k: v for base in reversed(cls.__mro__) for k, v in get_annotations(base).items()}
        members = {name: defaults[name] for name in names if name in defaults}
        members = {name: default for name, default in members.items() if default is not NODEFAULT}
        members |= {"__annotations__": {name: types[name] for name in names}}
        members |= {"__doc__": cls.__doc__, "__module__": cls.__module__}
        twin: Any = ABCMeta(cls.__name__, (), members)
        twin.register(cls)
        cls._dataclass = dataclass(init=False, repr=False, eq=False, kw_only=True)(twin)
        cls.__dataclass_fields__ = cls._dataclass.__dataclass_fields__


@dataclass_transform(frozen_default=True)
class Frozen(Struct, frozen=True, metaclass=_DescribedAsDataclass):
    """A frozen dataclass that is made, copied, compared and hashed in C.

    For what a simulation makes by the million. One that caches anything needs `dict=True`. One that
    holds only plain values can be in no cycle, and `gc=False` hides it from the collector.
    """

    @classmethod
    def __get_pydantic_core_schema__(cls: Any, source: Any, handler: Any) -> Any:
        """It is stored as the dataclass of the same name and fields would be."""
        from pydantic_core import core_schema

        return core_schema.no_info_after_validator_function(
            lambda read: read if type(read) is cls else cls(**vars(read)),
            handler.generate_schema(cls._dataclass),
        )


def slot_of(compute: Callable[..., object]) -> str:
    """The key under which its result is kept in an object's `__dict__`.

    The caches on sheets look it up themselves: a further call each slows a simulation measurably.
    """
    return sys.intern(f"_remembered_{compute.__module__}.{compute.__qualname__}")


def cached_on_instance(compute: Callable[[T], V]) -> Callable[[T], V]:
    """Cache a function of one frozen value on that very object, without hashing it."""
    slot = slot_of(compute)

    @wraps(compute)
    def recall(subject: T) -> V:
        store: dict[str, V] = subject.__dict__
        if slot not in store:
            store[slot] = compute(subject)
        return store[slot]

    return recall


def cached_on_first(compute: Callable[P, V]) -> Callable[P, V]:
    """The same for a function with further arguments. The cache goes when the first does."""
    slot = slot_of(compute)

    @wraps(compute)
    def recall(subject: Any, *more: Any) -> Any:
        try:
            return subject.__dict__[slot][more]
        except KeyError:
            pass
        found = subject.__dict__.setdefault(slot, {})[more] = cast(Any, compute)(subject, *more)
        return found

    return cast(Callable[P, V], recall)
