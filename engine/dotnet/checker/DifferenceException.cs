using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Checker
{
    /// <summary>C# did something else than Java. The message says where and what.</summary>
    internal sealed class DifferenceException : Exception
    {
        public DifferenceException(string message) : base(message) { }

        /// <summary>Runs a check, and puts this place before whatever differs or is refused in it.</summary>
        public static T At<T>(string place, Func<T> check)
        {
            try
            {
                return check();
            }
            catch (Exception e) when (e is DifferenceException or BoardException)
            {
                throw new DifferenceException(place + ": " + e.Message);
            }
        }

        /// <summary>Throws at the first value that differs, whatever the order of the keys.</summary>
        public static void RequireSame(Node java, object? own)
        {
            if (java.Json is Members members && own is Members others)
            {
                foreach (string key in members.Entries.Concat(others.Entries).Select(entry => entry.Key).Distinct())
                {
                    RequireSame(new Node(members[key], java, key), others[key]);
                }
            }
            else if (java.Json is List<object?> items && own is List<object?> more)
            {
                for (int i = 0; i < Math.Max(items.Count, more.Count); i++)
                {
                    RequireSame(new Node(items.ElementAtOrDefault(i), java, i), more.ElementAtOrDefault(i));
                }
                if (items.Count != more.Count)
                {
                    throw new DifferenceException($"{java.Path}: Java has {items.Count} items, and C# {more.Count}");
                }
            }
            else if (!Equals(java.Json, own) && !(java.Json is long whole && Equals((double)whole, own)))
            {
                throw new DifferenceException($"{java.Path}: Java has {Members.Print(java.Json)}, and C# {Members.Print(own)}");
            }
        }
    }
}
