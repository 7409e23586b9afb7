// As much of JSON as Pell's messages need, since Unity and Godot have no library for it in common.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace PellEngine
{
    /// <summary>A part of an answer, as in <c>state["tick"].Number</c>. A missing part is null.</summary>
    public struct PellJson
    {
        private readonly object value;

        private PellJson(object value) => this.value = value;

        public bool IsNull => value == null;
        public bool IsTrue => true.Equals(value);
        public string Text => (string)value;
        public double Number => (double)value;
        public IReadOnlyList<PellJson> Items => value as List<PellJson> ?? new List<PellJson>();

        public IReadOnlyDictionary<string, PellJson> Fields =>
            value as Dictionary<string, PellJson> ?? new Dictionary<string, PellJson>();

        public PellJson this[string name] => Fields.TryGetValue(name, out var field) ? field : default(PellJson);
        public PellJson this[int index] => Items[index];

        /// <summary>Text, a number, a boolean, null, a list or a dictionary, as JSON.</summary>
        public static string Write(object value)
        {
            if (value is string text)
            {
                return "\"" + string.Concat(text.Select(Escaped)) + "\"";
            }
            if (value is IDictionary<string, object> fields)
            {
                return "{" + string.Join(",", fields.Select(it => Write(it.Key) + ":" + Write(it.Value))) + "}";
            }
            if (value is IEnumerable items)
            {
                return "[" + string.Join(",", items.Cast<object>().Select(Write)) + "]";
            }
            var format = value is double ? "{0:R}" : "{0}";
            return value == null ? "null"
                                 : string.Format(CultureInfo.InvariantCulture, format, value).ToLowerInvariant();
        }

        /// <summary>Reads JSON as Pell writes it, with no spaces between its parts.</summary>
        public static PellJson Read(string text)
        {
            var at = 0;
            return Read(text, ref at);
        }

        private static string Escaped(char it) => it < ' ' || it == '"' || it == '\\' ? $"\\u{(int)it:x4}"
                                                                                      : it.ToString();

        private static PellJson Read(string text, ref int at)
        {
            switch (text[at])
            {
            case '"':
                return new PellJson(ReadText(text, ref at));
            case '[':
                var items = new List<PellJson>();
                while (HasMore(text, ref at))
                {
                    items.Add(Read(text, ref at));
                }
                return new PellJson(items);
            case '{':
                var fields = new Dictionary<string, PellJson>();
                while (HasMore(text, ref at))
                {
                    var name = ReadText(text, ref at);
                    at++;
                    fields[name] = Read(text, ref at);
                }
                return new PellJson(fields);
            default:
                return new PellJson(ReadWord(text, ref at));
            }
        }

        // Passes a bracket or a comma.
        private static bool HasMore(string text, ref int at)
        {
            if (IsClosing(text[at++]))
            {
                return false;
            }
            var isEmpty = IsClosing(text[at]);
            at += isEmpty ? 1 : 0;
            return !isEmpty;
        }

        private static bool IsClosing(char it) => it == ']' || it == '}';

        private static object ReadWord(string text, ref int at)
        {
            var start = at;
            while (at < text.Length && text[at] != ',' && !IsClosing(text[at]))
            {
                at++;
            }
            var word = text.Substring(start, at - start);
            if (word == "null")
            {
                return null;
            }
            return char.IsLetter(word[0]) ? (object)(word == "true") : double.Parse(word, CultureInfo.InvariantCulture);
        }

        private static string ReadText(string text, ref int at)
        {
            var read = new StringBuilder();
            for (at++; text[at] != '"'; at++)
            {
                if (text[at] != '\\')
                {
                    read.Append(text[at]);
                }
                else if (text[++at] == 'u')
                {
                    read.Append((char)Convert.ToInt32(text.Substring(at + 1, 4), 16));
                    at += 4;
                }
                else
                {
                    var control = "bfnrt".IndexOf(text[at]);
                    read.Append(control < 0 ? text[at] : "\b\f\n\r\t"[control]);
                }
            }
            at++;
            return read.ToString();
        }
    }
}
