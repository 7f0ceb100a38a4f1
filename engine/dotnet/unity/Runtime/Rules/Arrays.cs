using System;
using System.Collections.Generic;

namespace Gemwright.Rules
{
    /// <summary>What .NET Standard 2.0 lacks for arrays and dictionaries.</summary>
    internal static class Arrays
    {
        public static T[] CopyOf<T>(T[] items, int length)
        {
            var copy = new T[length];
            Array.Copy(items, copy, Math.Min(length, items.Length));
            return copy;
        }

        public static void Fill<T>(T[] items, T value) => Fill(items, 0, items.Length, value);

        public static void Fill<T>(T[] items, int from, int to, T value)
        {
            for (int i = from; i < to; i++)
            {
                items[i] = value;
            }
        }

        public static void SetAll<T>(T[] items, Func<int, T> valueAt)
        {
            for (int i = 0; i < items.Length; i++)
            {
                items[i] = valueAt(i);
            }
        }

        public static TValue? GetOrNull<TKey, TValue>(this IDictionary<TKey, TValue> table, TKey key) where TValue : class =>
            table.TryGetValue(key, out var value) ? value : null;

        public static void Deconstruct<TKey, TValue>(this KeyValuePair<TKey, TValue> entry, out TKey key, out TValue value)
        {
            key = entry.Key;
            value = entry.Value;
        }
    }
}
