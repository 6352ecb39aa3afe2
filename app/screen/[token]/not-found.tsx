export { LinkEnded as default } from '@/components/screen/link-ended';
