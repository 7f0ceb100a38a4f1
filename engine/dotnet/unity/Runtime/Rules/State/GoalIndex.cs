using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Which goals count a piece, as one bit for each goal.</summary>
    internal sealed class GoalIndex
    {
        private static readonly SpecialKind[] Kinds = Keywords<SpecialKind>.All;

        public long Score { get; }

        /// <summary>The goals that count any ingredient.</summary>
        public long Ingredients { get; }

        /// <summary>The goals that want none of a kind left.</summary>
        public long NoneLeft { get; }

        private readonly IReadOnlyList<GoalDef> _goals;
        private readonly PieceTypes _types;

        /// <summary>By colour plus one, so that a colourless block has an entry.</summary>
        private readonly long[] _byColor = new long[Limits.MaxColors + 1];

        private long[] _byType = Array.Empty<long>();
        private long[] _exitsByType = Array.Empty<long>();
        private long[] _layingByType = Array.Empty<long>();
        private long[] _yieldsByType = Array.Empty<long>();
        private readonly long[] _byFiring = new long[Kinds.Length];
        private readonly long[] _byCombo = new long[Kinds.Length * Kinds.Length];

        public GoalIndex(IReadOnlyList<GoalDef> goals, PieceTypes types)
        {
            _goals = goals;
            _types = types;
            Score = Where(goal => goal.Type == GoalType.Score);
            Ingredients = Where(goal => goal.Type == GoalType.Ingredients || goal.Type == GoalType.ExitTagged);
            NoneLeft = Where(goal => goal.Type == GoalType.ClearAll);
            foreach (SpecialKind one in Kinds)
            {
                SpecialFamily family = one.Family();
                _byFiring[(int)one] = Where(goal => goal.Type == GoalType.FireSpecials)
                        | Named(GoalType.FireSpecial, family.Keyword());
                foreach (SpecialKind other in Kinds)
                {
                    _byCombo[(int)one * Kinds.Length + (int)other] =
                            Named(GoalType.FireCombo, family.PairWith(other.Family()));
                }
            }
            Arrays.SetAll(
                    _byColor, index => Where(goal => goal.Type == GoalType.ClearColor && goal.Color == index - 1));
        }

        /// <summary>The goals that count this block when it clears.</summary>
        public long OfBlock(long block) => _byColor[Blocks.Color(block) + 1] | OfType(block);

        /// <summary>The goals that count this overlay or layer when it goes, or a block for all but its colour.</summary>
        public long OfType(long piece)
        {
            int type = Indexed(piece);
            return _byType[type];
        }

        /// <summary>The goals that count this ingredient when it leaves by an exit.</summary>
        public long OfExit(long block)
        {
            int type = Indexed(block);
            return _exitsByType[type];
        }

        /// <summary>The goals that count this layer when a reaction lays it.</summary>
        public long OfLaying(long layer)
        {
            int type = Indexed(layer);
            return _layingByType[type];
        }

        /// <summary>The goals that collect what this piece's reactions yield.</summary>
        public long OfYield(long piece)
        {
            int type = Indexed(piece);
            return _yieldsByType[type];
        }

        /// <summary>The goals that count a special of this kind when it fires.</summary>
        public long OfFiring(SpecialKind kind) => _byFiring[(int)kind];

        /// <summary>The goals that count a combo of these kinds.</summary>
        public long OfCombo(SpecialKind one, SpecialKind other) =>
            _byCombo[(int)one * Kinds.Length + (int)other];

        /// <summary>The goals of a type that count this label.</summary>
        public long Named(GoalType type, string label)
        {
            // With no lambda, since reactions ask in play.
            long mask = 0;
            for (int i = 0; i < _goals.Count; i++)
            {
                mask |= _goals[i].Type == type && _goals[i].Label == label ? 1L << i : 0;
            }
            return mask;
        }

        private int Indexed(long piece)
        {
            if (Pieces.Type(piece) >= _byType.Length)
            {
                IndexNewTypes();
            }
            return Pieces.Type(piece);
        }

        private void IndexNewTypes()
        {
            int known = _byType.Length;
            _byType = Arrays.CopyOf(_byType, _types.Count());
            _exitsByType = Arrays.CopyOf(_exitsByType, _types.Count());
            _layingByType = Arrays.CopyOf(_layingByType, _types.Count());
            _yieldsByType = Arrays.CopyOf(_yieldsByType, _types.Count());
            for (int index = known; index < _byType.Length; index++)
            {
                var type = _types.Get(index);
                _byType[index] = Where(goal => Counts(goal, type));
                _exitsByType[index] = Where(goal => goal.Type == GoalType.Ingredients
                        || (goal.Type == GoalType.ExitTagged && type.Piece.IsCalled(goal.Label)));
                _layingByType[index] = type.Layer == null ? 0 : Named(GoalType.CoverCells, type.Layer.Kind);
                foreach (Reaction reaction in type.Piece.Reactions)
                {
                    _yieldsByType[index] |=
                            reaction.Effect == ReactionEffect.Count ? Named(GoalType.Collect, reaction.Kind) : 0;
                }
            }
        }

        private static bool Counts(GoalDef goal, PieceType type) =>
            goal.Type switch
            {
                GoalType.ClearTagged => type.Block != null && type.Block.Tags.Contains(goal.Label),
                GoalType.ClearOverlay => type.Overlay != null && type.Overlay.Kind == goal.Label,
                GoalType.ClearLayer => type.Layer != null && type.Layer.Kind == goal.Label,
                GoalType.ClearAll => type.Piece.IsCalled(goal.Label),
                _ => false,
            };

        private long Where(Func<GoalDef, bool> test)
        {
            long mask = 0;
            for (int i = 0; i < _goals.Count; i++)
            {
                mask |= test(_goals[i]) ? 1L << i : 0;
            }
            return mask;
        }
    }
}
