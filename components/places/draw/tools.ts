import { Circle, MousePointer2, Pentagon, Square, Waypoints, type LucideIcon } from 'lucide-react';
import type { Tool } from './kit';

interface ToolFace {
  tool: Tool;
  name: string;
  icon: LucideIcon;
  hotkey: string;
  hint: string;
}

export const TOOLS: ToolFace[] = [
  {
    tool: 'select',
    name: 'Select',
    icon: MousePointer2,
    hotkey: '1',
    hint: 'Drag a room, a corner or a wall. Double-click to add or remove a corner. Arrows nudge.',
  },
  {
    tool: 'rectangle',
    name: 'Rectangle',
    icon: Square,
    hotkey: '2',
    hint: 'Drag from corner to corner, type a name, press Enter. Hold Space to pan.',
  },
  {
    tool: 'outline',
    name: 'Outline',
    icon: Pentagon,
    hotkey: '3',
    hint: 'Click each corner, then the first again. Drag to pan.',
  },
  {
    tool: 'round',
    name: 'Round',
    icon: Circle,
    hotkey: '4',
    hint: 'Drag the box that the room fills, type a name, press Enter. Hold Space to pan.',
  },
  {
    tool: 'join',
    name: 'Join',
    icon: Waypoints,
    hotkey: '5',
    hint: 'Drag from room to room, or click one and then the other. Click an exit to change it.',
  },
];
