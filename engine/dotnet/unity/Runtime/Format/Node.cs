using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json;

namespace Gemwright
{
    /// <summary>A JSON value with its place in its file. Each way to read it refuses a value of another sort, naming that place.</summary>
    internal sealed class Node
    {
        private const int NewestVersion = 2;

        private readonly Node? _parent;
        private readonly object _key;

        public Node(object? json, Node? parent, object key)
        {
            Json = json;
            _parent = parent;
            _key = key;
        }

        public object? Json { get; }

        public string Path =>
            _parent == null ? "" : _key is int index ? _parent.Path + "[" + index + "]" : (_parent.Path + "." + _key).TrimStart('.');

        public static Node Of(object? json) => new(json, null, "");

        public static Node Parse(string text)
        {
            using var reader = new JsonTextReader(new StringReader(text.TrimStart('\uFEFF')))
            {
                DateParseHandling = DateParseHandling.None,
                MaxDepth = 200
            };
            try
            {
                object? json = Value(reader, Next(reader));
                return Next(reader) == JsonToken.None ? Of(json) : throw new BoardException("", "there is more after the JSON");
            }
            catch (JsonReaderException e)
            {
                throw new BoardException("", "this is no JSON. " + e.Message);
            }
        }

        /// <summary>Reads a whole file of a format, and gives the reader its version.</summary>
        public T File<T>(string format, Func<Fields, int, T> read) => Object(fields =>
        {
            fields.Skip("$schema");
            if (fields.Required("format").Text() != format)
            {
                throw fields.Required("format").Expected(format);
            }
            int version = fields.Required("version").Int(1, int.MaxValue);
            return version <= NewestVersion
            ? read(fields, version)
            : throw fields.Required("version").Refusal("this file needs a newer Gemwright package");
        });

        /// <summary>Refuses a key that the reader did not ask for, since a level that needs it would be misplayed.</summary>
        public T Object<T>(Func<Fields, T> read)
        {
            var fields = Fields();
            var value = read(fields);
            fields.RefuseUnknown();
            return value;
        }

        public Fields Fields() => new(this, Json as Members ?? throw Expected("an object"));

        public ValueList<T> List<T>(Func<Node, T> read, int least = 0, int most = int.MaxValue)
        {
            var items = Json as List<object?> ?? throw Expected("a list");
            return items.Count >= least && items.Count <= most
                ? items.Select((item, i) => read(new Node(item, this, i))).ToValueList()
                : throw Refusal("a list of " + items.Count + " is too " + (items.Count < least ? "short" : "long"));
        }

        public ValueList<T> Objects<T>(Func<Fields, T> read, int most = int.MaxValue) => List(item => item.Object(read), 0, most);

        public string Text() => Json as string ?? throw Expected("a string");

        public bool Flag() => Json as bool? ?? throw Expected("true or false");

        public long Whole(long least, long most) =>
            Json is long whole && whole >= least && whole <= most ? whole : throw Expected("a whole number from " + least + " to " + most);

        public int Int(int least, int most) => (int)Whole(least, most);

        public double Weight() => Json switch
        {
            long whole and >= 0 => whole,
            double number and >= 0 and <= double.MaxValue => number,
            _ => throw Expected("a number from 0"),
        };

        public T Word<T>() where T : struct, Enum
        {
            int index = Array.FindIndex(Keywords<T>.All, word => word.Keyword() == Json as string);
            return index >= 0
                ? Keywords<T>.All[index] : throw Expected("one of " + string.Join(", ", Keywords<T>.All.Select(word => word.Keyword())));
        }

        /// <summary>Each once, in the order of the enum.</summary>
        public ValueList<T> Words<T>() where T : struct, Enum
        {
            var given = List(item => item.Word<T>());
            return Keywords<T>.All.Where(given.Contains).ToValueList();
        }

        public XY Place() => Object(fields => fields.Place());

        public BoardException Expected(string what) => Refusal("expected " + what + ", found " + Json switch
        {
            Members => "an object",
            List<object?> => "a list",
            _ => Members.Print(Json),
        });

        public BoardException Refusal(string reason) => new(Path, reason);

        private static JsonToken Next(JsonReader reader)
        {
            while (reader.Read())
            {
                if (reader.TokenType != JsonToken.Comment)
                {
                    return reader.TokenType;
                }
            }
            return JsonToken.None;
        }

        private static object? Value(JsonReader reader, JsonToken token)
        {
            switch (token)
            {
                case JsonToken.StartObject:
                    var members = new Members();
                    while (Next(reader) == JsonToken.PropertyName)
                    {
                        members.Entries.Add(new((string)reader.Value!, Value(reader, Next(reader))));
                    }
                    return reader.TokenType == JsonToken.EndObject ? members : Value(reader, JsonToken.None);
                case JsonToken.StartArray:
                    var items = new List<object?>();
                    for (JsonToken next; (next = Next(reader)) != JsonToken.EndArray;)
                    {
                        items.Add(Value(reader, next));
                    }
                    return items;
                case JsonToken.None:
                    throw new BoardException("", "the JSON ends too soon");
                default:
                    return reader.Value;
            }
        }
    }
}
