using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Gemwright.Rules;
using Newtonsoft.Json;

namespace Gemwright
{
    /// <summary>
    /// A JSON object, in order. A value is null, a string, a bool, a long, a double, a list of values or another of these.
    /// </summary>
    internal sealed class Members
    {
        public List<KeyValuePair<string, object?>> Entries { get; } = new();

        public object? this[string key] => Entries.Find(entry => entry.Key == key).Value;

        /// <summary>Adds a value unless it is null. Enums, places and collections are given their forms in files.</summary>
        public Members Put(string key, object? value)
        {
            if (value != null)
            {
                Entries.Add(new(key, JsonOf(value)));
            }
            return this;
        }

        /// <summary>Adds a value unless it is the default.</summary>
        public Members Put(string key, object? value, object? usual) => Equals(value, usual) ? this : Put(key, value);

        /// <summary>Adds a list unless it is empty.</summary>
        public Members PutAny<T>(string key, IReadOnlyList<T> items, Func<T, object> write) =>
            items.Count == 0 ? this : Put(key, items.Select(write));

        public static string Print(object? json)
        {
            using var text = new StringWriter(CultureInfo.InvariantCulture);
            using var writer = new JsonTextWriter(text);
            Write(json, writer);
            return text.ToString();
        }

        private static object? JsonOf(object? value) => value switch
        {
            int whole => (long)whole,
            Enum word => word.Keyword(),
            XY at => new Members().Put("x", at.X).Put("y", at.Y),
            IEnumerable items and not string => items.Cast<object?>().Select(JsonOf).ToList(),
            _ => value,
        };

        private static void Write(object? json, JsonWriter writer)
        {
            if (json is Members members)
            {
                writer.WriteStartObject();
                foreach (var (key, value) in members.Entries)
                {
                    writer.WritePropertyName(key);
                    Write(value, writer);
                }
                writer.WriteEndObject();
            }
            else if (json is List<object?> items)
            {
                writer.WriteStartArray();
                items.ForEach(item => Write(item, writer));
                writer.WriteEndArray();
            }
            else
            {
                writer.WriteToken(json switch
                {
                    null => JsonToken.Null,
                    string => JsonToken.String,
                    bool => JsonToken.Boolean,
                    double => JsonToken.Float,
                    _ => JsonToken.Integer
                }, json);
            }
        }
    }
}
