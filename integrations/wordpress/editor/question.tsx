import { React, wp } from './wordpress.ts';

const { Button } = wp.components;

interface QuestionProps {
  text: string;
  answers: { label: string; run(): void }[];
}

export const Question = ({ text, answers }: QuestionProps) => (
  <div className="memory-games-question">
    <p>{text}</p>
    <div className="memory-games-buttons">
      {answers.map(({ label, run }) => (
        <Button key={label} variant="secondary" onClick={run}>
          {label}
        </Button>
      ))}
    </div>
  </div>
);
