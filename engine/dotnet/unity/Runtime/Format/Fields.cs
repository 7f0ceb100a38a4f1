using System;
using System.Collections.Generic;
using System.Linq;
using Gemwright.Rules;

namespace Gemwright
{
    /// <summary>The keys of an object that is being read. A null counts as left out.</summary>
    internal sealed class Fields
    {
        private readonly Members _members;
        private readonly HashSet<string> _asked = new();

        public Fields(Node owner, Members members)
        {
            Owner = owner;
            _members = members;
        }

        public Node Owner { get; }

        public Node? this[string key]
        {
            get
            {
                _asked.Add(key);
                return _members[key] is { } json ? new Node(json, Owner, key) : null;
            }
        }

        /// <summary>Every key with its value, null ones too.</summary>
        public IEnumerable<KeyValuePair<string, Node>> All() =>
            _members.Entries.Select(entry => new KeyValuePair<string, Node>(entry.Key, new Node(entry.Value, Owner, entry.Key)));

        public Node Required(string key) => this[key] ?? throw Owner.Refusal("the key " + key + " is missing");

        public bool Flag(string key, bool usual = false) => this[key]?.Flag() ?? usual;

        public int? Int(string key, int least, int most) => this[key]?.Int(least, most);

        public ValueList<T> List<T>(string key, Func<Node, T> read, int most = int.MaxValue) =>
            this[key]?.List(read, 0, most) ?? ValueList<T>.Empty;

        public ValueList<T> Objects<T>(string key, Func<Fields, T> read, int most = int.MaxValue) =>
            this[key]?.Objects(read, most) ?? ValueList<T>.Empty;

        public XY Place() => new(Required("x").Int(int.MinValue, int.MaxValue), Required("y").Int(int.MinValue, int.MaxValue));

        public void Skip(params string[] keys) => _asked.UnionWith(keys);

        public void RefuseUnknown()
        {
            var seen = new HashSet<string>();
            foreach (var (key, node) in All())
            {
                if (!_asked.Contains(key) || !seen.Add(key))
                {
                    throw node.Refusal(seen.Contains(key)
                        ? "the key is there twice" : "unknown key; export the level again, or update the Gemwright package");
                }
            }
        }
    }
}
