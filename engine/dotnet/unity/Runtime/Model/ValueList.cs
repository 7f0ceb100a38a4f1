using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright
{
    /// <summary>A list that never changes and that equals any other with the same items, so that records can hold it.</summary>
    public sealed class ValueList<T> : IReadOnlyList<T>, IEquatable<ValueList<T>>
    {
        internal static readonly ValueList<T> Empty = new(Array.Empty<T>());

        private readonly T[] _items;

        internal ValueList(T[] items) => _items = items;

        public int Count => _items.Length;

        public T this[int index] => _items[index];

        public bool Contains(T item) => Array.IndexOf(_items, item) >= 0;

        public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)_items).GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => _items.GetEnumerator();

        public bool Equals(ValueList<T>? other) =>
            ReferenceEquals(this, other) || (other is not null && _items.SequenceEqual(other._items));

        public override bool Equals(object? obj) => Equals(obj as ValueList<T>);

        public override int GetHashCode() => _items.Aggregate(0, (hash, item) => 31 * hash + (item?.GetHashCode() ?? 0));

        public override string ToString() => "[" + string.Join(", ", _items) + "]";
    }

    /// <summary>Makes a <see cref="ValueList{T}"/>.</summary>
    public static class ValueList
    {
        public static ValueList<T> Of<T>(params T[] items) => items.ToValueList();

        public static ValueList<T> ToValueList<T>(this IEnumerable<T> items) => items as ValueList<T> ?? new ValueList<T>(items.ToArray());
    }
}
