using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Gemwright.Rules;

namespace Gemwright
{
    /// <summary>
    /// Digests a config without its seed. Saved games store the digest, so it must be the very one that Java makes: a field that
    /// came after version 1 is added in its form in a file, and only where it is set.
    /// </summary>
    internal sealed class ConfigHash
    {
        private ulong _hash = 0xcbf29ce484222325;

        public static string Of(BoardConfig config)
        {
            var digest = new ConfigHash();
            // An export spells out that a chain makes no specials, and a level must share its saved games with its export.
            var bySize = config.Preset == Preset.Chain && config.CollapseSpecials?.Count == 0 ? null : config.CollapseSpecials;
            digest.Add(config.Cols, config.Rows, config.Colors, config.Preset, config.Layout, config.MinGroup);
            digest.Add(config.SquareMatch, config.Refill, config.DiagonalSlide, config.HorizontalCollapse);
            digest.Add(config.SpawnWeights, config.SpawnTable, config.SpecialSpawns, bySize);
            digest.Add(config.TapActivatesSpecials, config.SwapAnywhere, config.OperatorFreeMove, config.AutoTick);
            digest.Add(config.AutoShuffle, config.Goals, GoalDef.IdsOf(config.Goals), config.MoveLimit);
            digest.Add(config.Chain.Adjacency, config.Chain.MinLength, config.Chain.LoopClearsColor);
            digest.Add(config.Merge, config.Controls, config.Combos);
            digest.Add(config.Scoring.PerBlock, config.Scoring.Shapes, config.Scoring.GroupFactor);
            digest.AddNewer(ConfigJson.WriteNewer(config));
            digest.AddNewer(ConfigJson.WriteNewerRules(config));
            return digest._hash.ToString("x16", CultureInfo.InvariantCulture);
        }

        private void Add(params object?[] values)
        {
            foreach (object? value in values)
            {
                AddOne(value);
            }
        }

        private void AddOne(object? value)
        {
            switch (value)
            {
                case string text:
                    AddText(text);
                    break;
                case IDictionary entries:
                    Add(entries.Keys, entries.Values);
                    break;
                case IEnumerable items:
                    object?[] all = items.Cast<object?>().ToArray();
                    AddOne(all.Length);
                    Add(all);
                    break;
                case MergeRules merge:
                    Add(merge.MaxTier, merge.Explode, merge.Style);
                    break;
                case GoalDef goal:
                    Add(goal.Type, goal.Color, goal.Label, goal.Count);
                    break;
                case SpawnEntry entry:
                    Add(entry.Weight, entry.Block);
                    break;
                case BlockInit block:
                    Add(block.Color, block.Kind, block.Special, block.Hp, block.Matchable, block.IsStatic);
                    Add(block.HitFilter, block.BombTimer, block.Tags, block.Tier);
                    AddNewer(PieceJson.AddNewer(new Members(), block));
                    break;
                case SpecialDef special:
                    Add(special.Kind, special.Radius, special.Action);
                    break;
                case BoardAction action:
                    AddAction(action);
                    break;
                default:
                    AddText(value switch
                    {
                        null => "null",
                        bool flag => flag ? "true" : "false",
                        Enum word => word.Keyword(),
                        // Platforms print doubles differently.
                        double number => BitConverter.DoubleToInt64Bits(number).ToString(CultureInfo.InvariantCulture),
                        _ => Convert.ToString(value, CultureInfo.InvariantCulture),
                    });
                    break;
            }
        }

        private void AddAction(BoardAction action)
        {
            Add(ActionJson.Write(action)["type"], ActionAims.Place(action), ActionAims.Color(action, BlockInit.Colorless));
            Add(action switch
            {
                BoardAction.ClearRow line => new object?[] { line.Row },
                BoardAction.ClearColumn line => new object?[] { line.Col },
                BoardAction.Blast blast => new object?[] { blast.Radius },
                BoardAction.Splat splat => new object?[] { splat.Radius, splat.Count },
                BoardAction.RandomClear random => new object?[] { random.Count },
                BoardAction.FreeSwap swap => new object?[] { swap.B },
                BoardAction.ConvertAndFire convert => new object?[] { convert.Special },
                BoardAction.Custom custom => new object?[] { custom.Offsets },
                _ => Array.Empty<object?>(),
            });
        }

        private void AddNewer(Members newer)
        {
            if (newer.Entries.Count > 0)
            {
                AddJson(newer);
            }
        }

        private void AddJson(object? json)
        {
            if (json is Members members)
            {
                AddOne(members.Entries.Select(entry => entry.Key));
                AddJson(members.Entries.Select(entry => entry.Value).ToList());
            }
            else if (json is List<object?> items)
            {
                AddOne(items.Count);
                items.ForEach(AddJson);
            }
            else
            {
                AddOne(json is string text ? Quoted(text) : json is long whole ? (double)whole : json);
            }
        }

        /// <summary>As the Java engine writes a string.</summary>
        private static string Quoted(string text) => '"' + string.Concat(text.Select(letter => letter switch
        {
            '"' or '\\' => "\\" + letter,
            '\n' => "\\n",
            '\r' => "\\r",
            '\t' => "\\t",
            _ when char.IsControl(letter) || letter is '\u2028' or '\u2029' =>
                "\\u" + ((int)letter).ToString("x4", CultureInfo.InvariantCulture),
            _ => letter.ToString(),
        })) + '"';

        /// <summary>FNV-1a, with a value that no character has between texts.</summary>
        private void AddText(string text)
        {
            for (int i = 0; i <= text.Length; i++)
            {
                _hash = (_hash ^ (i < text.Length ? text[i] : 0x10000u)) * 0x100000001b3;
            }
        }
    }
}
