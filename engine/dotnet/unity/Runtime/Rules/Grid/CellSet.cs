using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>A set of cells as one bit mask for each of the <c>Bands</c>. It lists its cells in order.</summary>
    internal sealed class CellSet
    {
        private readonly Geometry _geometry;
        private readonly Bands _bands;

        /// <summary>With an empty band before the first and after the last, so that neighbours need no edge tests.</summary>
        private readonly long[] _masks;

        public CellSet(Geometry geometry)
        {
            _geometry = geometry;
            _bands = geometry.Bands;
            _masks = new long[_bands.Count + 2];
        }

        public void Add(int cell)
        {
            _masks[_bands.Band(cell) + 1] |= _bands.Bit(cell);
        }

        public void Remove(int cell)
        {
            _masks[_bands.Band(cell) + 1] &= ~_bands.Bit(cell);
        }

        public void Set(int cell, bool member)
        {
            if (member)
            {
                Add(cell);
            }
            else
            {
                Remove(cell);
            }
        }

        public bool Has(int cell) => (_masks[_bands.Band(cell) + 1] & _bands.Bit(cell)) != 0;

        /// <summary>The members in a band, from -1 to the number of bands.</summary>
        public long Mask(int band) => _masks[band + 1];

        public void SetMask(int band, long mask)
        {
            _masks[band + 1] = mask;
        }

        public void Flip(int band, long mask)
        {
            _masks[band + 1] ^= mask;
        }

        /// <summary>The cells of a band whose upper neighbour is a member.</summary>
        public long FromAbove(int band) => _bands.FromAbove(Mask(band), Mask(band - 1));

        /// <summary>The cells of a band whose lower neighbour is a member.</summary>
        public long FromBelow(int band) => _bands.FromBelow(Mask(band), Mask(band + 1));

        /// <summary>The cells of a band that are orthogonally next to a member.</summary>
        public long Around(int band) =>
            _bands.FromLeft(Mask(band)) | _bands.FromRight(Mask(band)) | FromAbove(band) | FromBelow(band);

        /// <summary>Adds the part of this rectangle, edges included, that is on the board.</summary>
        public void AddBox(long left, long top, long right, long bottom)
        {
            long from = Math.Max(left, 0);
            long to = Math.Min(right, _geometry.Cols - 1);
            if (from <= to)
            {
                long row = Bits.ShiftRight(-1L, (int)(63 - (to - from)));
                for (long y = Math.Max(top, 0); y <= Math.Min(bottom, _geometry.Rows - 1); y++)
                {
                    int cell = (int)(y * _geometry.Cols + from);
                    _masks[_bands.Band(cell) + 1] |= row * _bands.Bit(cell);
                }
            }
        }

        public void Retain(CellSet other)
        {
            for (int band = 1; band <= _bands.Count; band++)
            {
                _masks[band] &= other._masks[band];
            }
        }

        public bool IsEmpty()
        {
            long any = 0;
            for (int band = 1; band <= _bands.Count; band++)
            {
                any |= _masks[band];
            }
            return any == 0;
        }

        public void Clear()
        {
            // Most boards are done without a loop, which costs more to enter than these stores.
            _masks[1] = 0;
            _masks[2] = 0;
            if (_bands.Count > 2)
            {
                Arrays.Fill(_masks, 0);
            }
        }

        public void CopyFrom(CellSet other)
        {
            Array.Copy(other._masks, 0, _masks, 0, _masks.Length);
        }

        /// <summary>Writes the cells in order, and returns how many there are.</summary>
        public int List(int[] cells)
        {
            int count = 0;
            for (int band = 0; band < _bands.Count; band++)
            {
                for (long mask = Mask(band); mask != 0; mask &= mask - 1)
                {
                    cells[count++] = _bands.First(band, mask);
                }
            }
            return count;
        }
    }
}
