using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>
    /// Named whole numbers in which rules keep their state, so that copies and snapshots are written once. A counter is 0 until it
    /// is set. A state's copies share the names.
    /// </summary>
    internal sealed class RuleCounters
    {
        private readonly Dictionary<string, int> _slots;
        private int[] _values = Array.Empty<int>();

        public RuleCounters()
        {
            _slots = new();
        }

        public RuleCounters(RuleCounters origin)
        {
            _slots = origin._slots;
        }

        /// <summary>Where the counter of this name is kept, in this state and all its copies.</summary>
        public int Slot(string name)
        {
            if (!_slots.TryGetValue(name, out int slot))
            {
                slot = _slots.Count;
                _slots[name] = slot;
            }
            return slot;
        }

        public int Get(int slot) => slot < _values.Length ? _values[slot] : 0;

        public void Set(int slot, int value)
        {
            _values = slot < _values.Length ? _values : Arrays.CopyOf(_values, _slots.Count);
            _values[slot] = value;
        }

        /// <summary>Those that are not 0, by name.</summary>
        public SortedDictionary<string, int> ToMap() =>
        new(_slots.Where(one => Get(one.Value) != 0).ToDictionary(one => one.Key, one => Get(one.Value)), StringComparer.Ordinal);

        public void SetAll(Dictionary<string, int> named)
        {
            Arrays.Fill(_values, 0);
            foreach (var (name, value) in named)
            {
                Set(Slot(name), value);
            }
        }

        public void CopyFrom(RuleCounters other)
        {
            _values = _values.Length < other._values.Length ? new int[other._values.Length] : _values;
            Arrays.Fill(_values, 0);
            Array.Copy(other._values, 0, _values, 0, other._values.Length);
        }
    }
}
